from tests.publishing.conftest import solo as solo
