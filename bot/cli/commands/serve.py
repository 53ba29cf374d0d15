import gc
import logging
import signal
import threading
from contextlib import closing

from bot.bootstrap import build
from bot.settings import Settings, load
lazy from bot.delivery.children import Children
lazy from bot.delivery.logs import start_logging
lazy from bot.delivery.memory import share_one_heap
lazy from bot.slack.server import require_tokens

log = logging.getLogger(__name__)


def command() -> None:
    """Run the Slack bot. SIGTERM or Ctrl-C lets it finish what it has accepted."""
    settings = load(Settings)
    require_tokens(settings)
    start_logging()
    share_one_heap()
    children = Children.forked()  # Checking the tokens has loaded the code that it is to share.
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    with closing(build(settings, children=children)) as application:
        application.warm_up()
        server = application.server()
        # All of this lives for good. Collecting it again and again would hold up acknowledgements.
        gc.freeze()
        try:
            server.start()
            server.tick.start()
            stop.wait()
            log.info("Draining")
        finally:
            server.drain()
    log.info("Stopped")
