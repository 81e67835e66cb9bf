import pytest

from bot.config import Config
from bot.tables.service import Refused, TableService
from tests.tables.walks.venue import in_reach


async def test_work_that_outlives_the_service_is_refused(tmp_path):
    service = TableService(Config(database=str(tmp_path / "test.db")), lambda: 0, in_reach)
    service.close()
    for late in (service.start_clocks(), service.sweep(()), service.look(1)):
        with pytest.raises(Refused) as refusal:
            await late
        assert "restarting" in refusal.value.line.text
