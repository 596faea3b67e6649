"""aiosqlite wakes its thread five times for one query, which costs more than the query does."""

from aiosqlite import Connection

_in_thread = Connection._execute
# None of these waits for a lock. Statements and commits, which may, still let other tasks run.
_NEVER_WAITING = {"Connection.cursor", "Cursor.fetchall", "Cursor.close"}


async def _execute(self, call, *arguments, **named):
    name, in_thread = getattr(call, "__qualname__", ""), vars(self).setdefault("calls_in_thread", 0)
    if self._running and self._connection and not in_thread:
        undoes_nothing = name == "Connection.rollback" and not self.in_transaction
        if name in _NEVER_WAITING or undoes_nothing:
            return call(*arguments, **named)
    self.calls_in_thread += 1
    # One that fails or is cancelled stays counted, since the thread may still be at it.
    result = await _in_thread(self, call, *arguments, **named)
    self.calls_in_thread -= 1
    return result


def make_quick_calls_at_once():
    Connection._execute = _execute
