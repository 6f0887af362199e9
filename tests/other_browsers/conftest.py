"""Selenium drives the system's own Firefox and WebKitGTK, which Playwright cannot."""

import shutil

import pytest
from selenium import webdriver


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", "en")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    service.env = {**service.env, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    """A new browser with an empty profile."""
    with request.param() as browser:
        browser.set_window_size(1280, 900)
        yield browser
