"""What to tell a host whose bot cannot get through to Discord."""

import ssl

from bot.chat import failures

CERTIFICATE = (
    "Discord's certificate cannot be verified. Check this machine's date, and run "
    "`pip install -U certifi` for today's root certificates. If a proxy or an antivirus inspects "
    "HTTPS, set SSL_CERT_FILE to its root certificate."
)


def explained(error: BaseException) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return CERTIFICATE
    return f"Cannot reach Discord ({failures.described(error)}). Check the network."
