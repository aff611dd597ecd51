import crashes


def test_a_sample_of_the_benchmark():
    record = crashes.run(4)
    assert (record.faults, bool(record.seen)) == ([], True)
