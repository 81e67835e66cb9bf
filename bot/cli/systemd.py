"""A hardened systemd unit for this installation."""

import getpass
import sysconfig
from pathlib import Path

_UNIT = """\
[Unit]
Description=Cardnight, a card table for Discord
After=network-online.target
Wants=network-online.target

[Service]
User={user}
ExecStart={command} run --config {config}
Restart=on-failure
# Discord resets the token of a bot that logs in 1,000 times in a day.
RestartSec=120
TimeoutStopSec=10

UMask=0077
ProtectSystem=strict
ProtectHome=read-only
ReadWritePaths={data}
PrivateTmp=yes
PrivateDevices=yes
NoNewPrivileges=yes
CapabilityBoundingSet=
ProtectClock=yes
ProtectControlGroups=yes
ProtectHostname=yes
ProtectKernelLogs=yes
ProtectKernelModules=yes
ProtectKernelTunables=yes
ProtectProc=invisible
RestrictAddressFamilies=AF_INET AF_INET6 AF_UNIX AF_NETLINK
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
LockPersonality=yes
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM

[Install]
WantedBy=multi-user.target
"""


def _quoted(path: Path) -> str:
    text = str(path).replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%")
    return f'"{text}"'


def unit(config: Path, data: Path) -> str:
    return _UNIT.format(
        user=getpass.getuser(),
        command=_quoted(Path(sysconfig.get_path("scripts"), "cardnight")),
        config=_quoted(config).replace("$", "$$"),
        data=_quoted(data),
    )
