from tests.web_support import browsers, chromium, phones, server  # noqa: F401
