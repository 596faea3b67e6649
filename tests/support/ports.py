import random
import socket


def free_port():
    """Below the range that the system hands out, so it stays free while a server restarts."""
    while True:
        port = random.SystemRandom().randrange(12_000, 32_000)
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        return port
