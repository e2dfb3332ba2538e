"""Partners share one score. A seat with no partner is a team of one."""

from collections.abc import Sequence


class Teams:
    def __init__(self, teams: Sequence[int]) -> None:
        self._teams = teams
        self._sizes = {team: teams.count(team) for team in teams}
        self._largest = max(self._sizes.values())
        # What each team has towards its next extra step.
        self._owed = dict.fromkeys(teams, 0)

    def evened(self, gains: list[int]) -> list[int]:
        """Fewer hands take fewer figurines, so a smaller team's points go further in proportion."""
        if self._largest == 1:
            return gains
        evened = []
        for team, gain in zip(self._teams, gains, strict=True):
            size = self._sizes[team]
            extra, self._owed[team] = divmod(self._owed[team] + max(gain, 0) * (self._largest - size), size)
            evened.append(gain + extra)
        return evened

    def moved(self, scores: Sequence[int], gains: list[int]) -> tuple[int, ...]:
        """A round is summed first, and a score never ends below 0."""
        if self._largest > 1:
            totals = dict.fromkeys(self._teams, 0)
            for team, gain in zip(self._teams, gains, strict=True):
                totals[team] += gain
            gains = [totals[team] for team in self._teams]
        return tuple([max(score + gain, 0) for score, gain in zip(scores, gains, strict=True)])

    def leads(self, scores: Sequence[int]) -> list[int]:
        """How far each seat is ahead of its best rival, or behind it."""
        seats = list(zip(self._teams, scores, strict=True))
        return [score - max(other for rival, other in seats if rival != team) for team, score in seats]
