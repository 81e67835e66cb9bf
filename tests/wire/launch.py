"""`python -m tests.wire.launch PORT ARGS...` is `cardnight ARGS...`, with Discord at PORT."""

import os
import signal
import socket
import sys

import discord
import yarl

from bot.chat import library_patches
from bot.chat.outbound import pacer
from bot.cli import main


def loopback_only(call, host_of):
    def guarded(*args, **options):
        if host_of(*args) != "127.0.0.1":
            raise RuntimeError(f"a test tried to reach {host_of(*args)}")
        return call(*args, **options)

    return guarded


if __name__ == "__main__":
    # As at a terminal, even if the tests run in the background, where a shell has it ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    socket.socket.connect = loopback_only(socket.socket.connect, lambda _, address: address[0])
    socket.getaddrinfo = loopback_only(socket.getaddrinfo, lambda host, *_: host)
    port = int(sys.argv[1])
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    library_patches.CALL_SECONDS = float(
        os.environ.get("CALL_SECONDS", library_patches.CALL_SECONDS)
    )
    pacer.CALLS_A_SECOND = float(os.environ.get("CALLS_A_SECOND", pacer.CALLS_A_SECOND))
    main(sys.argv[2:])
