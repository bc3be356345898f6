"""A store that only notes what the model tells it."""

from minehunter_qt.core.game_model import GameStore


class Witness(GameStore):
    def __init__(self, model):
        super().__init__(model)
        self.calls, self.endings = [], []
        model.stores.append(self)

    def save_move(self, change):
        self.calls.append("move")

    def save_ending(self, record):
        self.calls.append("ending")
        self.endings.append(record)

    def discard(self, record):
        self.calls.append("discard")
