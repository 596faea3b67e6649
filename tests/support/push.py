"""A push service on loopback, and the browsers that subscribe to it.

It checks signatures and decrypts by the RFCs, with none of the libraries that the server uses.
"""

import asyncio
import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from app.base import clock

GOOGLE, APPLE = "fcm.googleapis.com", "web.push.apple.com"


def encoded(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def _decoded(text):
    return urlsafe_b64decode(text + "==")


def _public(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


@dataclass
class Received:
    headers: dict
    claims: dict
    notice: dict


class Subscriber:
    """One browser's subscription."""

    def __init__(self, host=GOOGLE, server_key=None):
        self.host, self.path, self.server_key = host, f"/send/{encoded(os.urandom(12))}", server_key
        self._private, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = self._private.public_key()
        self._point = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.received = []
        self.answers = []
        """For the next requests, each as its status line and headers. None never answers."""

    def to_json(self):
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        return {"endpoint": f"https://{self.host}{self.path}", "expirationTime": None, "keys": keys}

    @property
    def titles(self):
        return [each.notice["title"] for each in self.received]

    def take(self, headers, body):
        assert (headers["host"], headers["content-encoding"]) == (self.host, "aes128gcm")
        assert re.fullmatch(r"[\w-]{32}", headers["topic"]) and int(headers["ttl"]) > 0
        assert len(body) <= 4096
        claims = self._verified(headers["authorization"])
        self.received.append(Received(headers, claims, json.loads(self._decrypted(body))))

    def _verified(self, authorization):
        signed, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+),k=(.+)", authorization).groups()
        assert key == self.server_key
        halves = (int.from_bytes(_decoded(signature)[at : at + 32]) for at in (0, 32))
        der = encode_dss_signature(*halves)
        _public(_decoded(key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(_decoded(signed.split(".")[1]))
        assert claims["aud"] == f"https://{self.host}"
        assert 0 < claims["exp"] * clock.SECOND - clock.now() < clock.DAY
        return claims

    def _decrypted(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._private.exchange(ec.ECDH(), _public(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")


class PushService(httpx.AsyncBaseTransport):
    """As a client's transport, it takes every request to its own port, whatever the host."""

    def __init__(self):
        self.subscribers, self.asked, self.faults = {}, [], []
        self._connections = httpx.AsyncHTTPTransport(verify=False)

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *_):
        await self._connections.aclose()
        self._server.close()
        assert self.faults == []

    async def subscribe(self, device, host=GOOGLE, query=""):
        subscriber = Subscriber(host, (await device.get("/push"))["key"])
        self.subscribers[subscriber.path] = subscriber
        await device.request("POST", f"/push{query}", **subscriber.to_json())
        return subscriber

    async def handle_async_request(self, request):
        self.asked.append(str(request.url))
        port = self._server.sockets[0].getsockname()[1]
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=port)
        return await self._connections.handle_async_request(request)

    async def _serve(self, reader, writer):
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError):
                while True:
                    await self._answer(reader, writer)
        except Exception as fault:
            self.faults.append(fault)
        finally:
            writer.close()

    async def _answer(self, reader, writer):
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (each.split(": ", 1) for each in lines)}
        subscriber = self.subscribers[first.split()[1]]
        subscriber.take(headers, await reader.readexactly(int(headers["content-length"])))
        answer = subscriber.answers.pop(0) if subscriber.answers else "201 Created"
        if answer is None:
            return
        endless = "chunked" in answer
        length = "" if endless else "Content-Length: 0\r\n"
        writer.write(f"HTTP/1.1 {answer}\r\n{length}\r\n".encode())
        while endless:
            writer.write(b"1000\r\n" + b"x" * 0x1000 + b"\r\n")
            await writer.drain()
            await asyncio.sleep(0.01)
