"""A worker for work that can wait, such as a review."""

from app.bots.worker import Worker

NICENESS = 19
# It gets only the time that nothing else wants, so on a busy machine a short task takes long.
STUCK_SECONDS = 600


class BackgroundWorker(Worker):
    """It is in no pool, so that no bot's move ever waits behind its task."""

    def __init__(self) -> None:
        super().__init__(NICENESS, STUCK_SECONDS)
