"""Talking to the bridge as the page's worker does."""

import json
from itertools import count
from types import SimpleNamespace

from ceasefire._web.bridge import Bridge

bridge = Bridge()
_numbers = count(1)


def position(piece, rows, pins=()):
    rows = rows.split("/") if isinstance(rows, str) else rows
    return {"piece": piece, "width": len(rows[0]), "cells": "".join(rows), "pins": list(pins)}


class Job:
    def __init__(self, name, attachment=None, **values):
        self.number, self.updates = next(_numbers), []
        buffer = attachment and SimpleNamespace(to_bytes=lambda: attachment)
        bridge.start(self.number, name, json.dumps(values), buffer)

    def rest(self, reply=None, pausing=False):
        """Work until the job asks, pauses or ends; the state, and the rest of the last report."""
        state, text = "working", reply and json.dumps(reply)
        while state in ("working", "news"):
            state, content = bridge.advance(self.number, text, pausing)
            text, report = None, json.loads(content)
            self.updates += report.pop("updates")
            assert 0 <= report.pop("progress", 0) <= 1
        return state, report

    def slice(self):
        state, content = bridge.advance(self.number)
        self.updates += json.loads(content)["updates"]
        return state

    def result(self):
        state, report = self.rest()
        assert state == "ended"
        return report["result"]

    def answer(self):
        """The updates merged, as the page merges those of `solve`."""
        return {key: value for update in self.updates for key, value in update.items()}


def ask(name, **values):
    return Job(name, **values).result()


def solved(board):
    job = Job("solve", position=board, seconds=600, megabytes=500)
    result = job.result()
    return job.answer() | result
