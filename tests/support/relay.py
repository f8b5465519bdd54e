"""A bad network on the loopback address, between a host and its guests."""

import heapq
import itertools
import random
import selectors
import socket
import threading
import time
from collections import Counter

LOOPBACK = "127.0.0.1"
HEADERS = 28  # of IPv4 and UDP, which count as traffic


def loopback_socket():
    opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    opened.bind((LOOPBACK, 0))
    return opened


class Relay(threading.Thread):
    """Each way, a datagram is lost with the chance `loss`, or takes half of `round_trip` seconds,
    give or take `jitter`. `tamper` may turn one into a list of others."""

    def __init__(self, host_port, seed=1, round_trip=0.15, jitter=0.03, loss=0.1):
        super().__init__(daemon=True)
        self.host = (LOOPBACK, host_port)
        self.rng = random.Random(seed)
        self.round_trip, self.jitter, self.loss = round_trip, jitter, loss
        self.tamper = lambda datagram: [datagram]
        self.front = loopback_socket()
        self.port = self.front.getsockname()[1]
        self.backs = {}  # a socket towards the host for each guest
        self.selector = selectors.DefaultSelector()
        self.selector.register(self.front, selectors.EVENT_READ)
        self.in_flight = []
        self.order = itertools.count()
        self.newest = {}
        self.seen, self.traffic = [], Counter()
        self.lost = self.reordered = 0
        self.stopping = False
        self.start()

    def stop(self):
        self.stopping = True
        self.join()
        self.selector.close()
        for each in [self.front, *self.backs.values()]:
            each.close()

    def run(self):
        while not self.stopping:
            wait = self.in_flight[0][0] - time.monotonic() if self.in_flight else 1
            for key, _ in self.selector.select(min(wait, 0.05)):
                self.take(key.fileobj, key.data)
            while self.in_flight and self.in_flight[0][0] <= time.monotonic():
                _, number, way, datagram = heapq.heappop(self.in_flight)
                self.reordered += number < self.newest.get(way, 0)
                self.newest[way] = max(number, self.newest.get(way, 0))
                way[0].sendto(datagram, way[1])

    def take(self, source, guest):
        datagram, sender = source.recvfrom(65536)
        if not guest and sender not in self.backs:
            self.backs[sender] = loopback_socket()
            self.selector.register(self.backs[sender], selectors.EVENT_READ, sender)
        way = (self.front, guest) if guest else (self.backs[sender], self.host)
        self.seen.append(datagram)
        self.traffic[guest or sender, "down" if guest else "up"] += len(datagram) + HEADERS
        if self.rng.random() < self.loss:
            self.lost += 1
            return
        for each in self.tamper(datagram):
            delay = self.round_trip / 2 + self.rng.uniform(-self.jitter, self.jitter)
            heapq.heappush(self.in_flight, (time.monotonic() + delay, next(self.order), way, each))
