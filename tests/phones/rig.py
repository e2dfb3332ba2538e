"""A real server on loopback with no game behind it, on a clock that the test turns."""

import http.client
import time

from gloobz.phones.addresses import LOOPBACK, Listen
from gloobz.phones.hub import REFRESH_MS, Hub
from gloobz.phones.pages import Remote
from tools.phones.client import Client

PATIENCE_SECONDS = 30


class Rig:
    def __init__(self, clock=None):
        """A browser needs a real `clock`."""
        self.time = 1000.0
        self.page = Remote(title="A menu")
        self.events = []
        self.clients = []
        self.hub = Hub(Listen(LOOPBACK, 0), clock or (lambda: self.time), lambda phone: self.page)
        self.port = int(self.hub.address.partition(":")[2])

    def dial(self, **hello):
        self.clients.append(client := Client(self.hub.url, **hello))
        client.clock = lambda: self.time
        self.until(lambda: client.page or client.bye or client.closed)
        return client

    def show(self, page):
        self.page = page
        self.pass_time(REFRESH_MS)

    def pass_time(self, ms):
        self.time += ms
        self.events += self.hub.take()

    def until(self, happened):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not happened():
            assert time.monotonic() < deadline, "it never happened"
            self.pass_time(0)
            for client in self.clients:
                client.read()
            time.sleep(0.005)

    def settle(self, client):
        """Wait until the game has heard all that a client has sent, or has dropped it. Gives the new events."""
        before = len(self.events)
        client.read()
        client.tick()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (client.read(0.05) or client.closed):
            assert time.monotonic() < deadline, "no answer"
        self.pass_time(0)
        return self.events[before:]

    def get(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection(LOOPBACK, self.port, timeout=PATIENCE_SECONDS)
        connection.request(method, path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def close(self):
        self.hub.close()
        for client in self.clients:
            client.close()
