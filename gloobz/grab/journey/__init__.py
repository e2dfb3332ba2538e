"""The journey: its levels, how one is played and judged, and what stars open."""
