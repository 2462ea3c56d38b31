"""The signatures, the cipher and the XML that 微信客服 and 公众号 share."""

import hashlib
import hmac
import os
import re
import secrets
from base64 import b64decode, b64encode
from time import time
from xml.etree.ElementTree import ParseError

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7
from defusedxml.ElementTree import fromstring

from .channel import Callback, Refused, check_fresh

_PADDING = PKCS7(256)  # bits: twice AES's block
_RANDOM, _HEAD = 16, 20  # bytes, and those with the length
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CONTROL = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


class Envelope:
    """Its methods raise Refused."""

    def __init__(self, token: str, aes_key: str, receiver: str) -> None:
        self._token, self._receiver = token, receiver.encode()
        key = b64decode(f"{aes_key}=") if aes_key else None
        self._cipher = Cipher(algorithms.AES(key), modes.CBC(key[:16])) if key else None

    def verify(self, callback: Callback, name: str, *signed: str) -> None:
        """`name` is that of the signature in the query."""
        timestamp, nonce, given = (callback.query.get(it, "") for it in ("timestamp", "nonce", name))
        if not hmac.compare_digest(self._signature(timestamp, nonce, *signed).encode(), given.encode()):
            raise Refused(403, "the signature is wrong: the `token` differs from the platform's, or the mode does")
        check_fresh(timestamp)

    def read(self, callback: Callback) -> dict[str, str]:
        """With a key, only what is encrypted is taken, since the other signature does not cover the body."""
        if self._cipher is None:
            self.verify(callback, "signature")
            return read_xml(callback.body)
        check_fresh(callback.query.get("timestamp", ""))
        return read_xml(self.opened(callback, read_xml(callback.body).get("Encrypt", "")))

    def opened(self, callback: Callback, encrypted: str) -> bytes:
        assert self._cipher
        self.verify(callback, "msg_signature", encrypted)
        decryptor, unpadder = self._cipher.decryptor(), _PADDING.unpadder()
        try:
            plain = unpadder.update(decryptor.update(b64decode(encrypted)) + decryptor.finalize()) + unpadder.finalize()
        except ValueError:
            raise Refused(403, "it cannot be decrypted: the `aes_key` differs from the platform's") from None
        end = _HEAD + int.from_bytes(plain[_RANDOM:_HEAD])
        if plain[end:] != self._receiver:
            raise Refused(403, "it is for another `app_id` or `corp_id`")
        return plain[_HEAD:end]

    def written(self, fields: dict[str, str | int]) -> str:
        if self._cipher is None:
            return _xml(fields)
        plain, encryptor, padder = _xml(fields).encode(), self._cipher.encryptor(), _PADDING.padder()
        padded = (
            padder.update(os.urandom(_RANDOM) + len(plain).to_bytes(4) + plain + self._receiver) + padder.finalize()
        )
        encrypted = b64encode(encryptor.update(padded) + encryptor.finalize()).decode()
        timestamp, nonce = int(time()), secrets.token_hex(8)
        signature = self._signature(str(timestamp), nonce, encrypted)
        return _xml({"Encrypt": encrypted, "MsgSignature": signature, "TimeStamp": timestamp, "Nonce": nonce})

    def _signature(self, *parts: str) -> str:
        return hashlib.sha1("".join(sorted((self._token, *parts))).encode()).hexdigest()


def read_xml(body: bytes) -> dict[str, str]:
    """The texts of the root's children. WeChat passes on control characters that a customer has typed."""
    try:
        return {it.tag: it.text or "" for it in fromstring(_CONTROL.sub(b"", body), forbid_dtd=True)}
    except (ParseError, ValueError, LookupError):
        raise Refused(400, "the body is not plain XML") from None


def _xml(fields: dict[str, str | int]) -> str:
    def content(value: str | int) -> str:
        if isinstance(value, int):
            return str(value)
        return f"<![CDATA[{_NOT_XML.sub('', value).replace(']]>', ']]]]><![CDATA[>')}]]>"

    return f"<xml>{''.join(f'<{name}>{content(it)}</{name}>' for name, it in fields.items())}</xml>"
