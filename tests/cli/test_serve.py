import socket

from tallytale.cli.serve import listen


def test_an_answers_body_does_not_wait_for_its_headers_to_be_acknowledged():
    with listen(0) as listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as connection:
        assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
