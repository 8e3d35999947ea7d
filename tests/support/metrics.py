from prometheus_client.parser import text_string_to_metric_families


def samples(answer):
    """A scrape's values, by name and then any label: "ftbl_notices failed"."""
    assert answer.status_code == 200
    families = text_string_to_metric_families(answer.text)
    found = (sample for family in families for sample in family.samples)
    return {" ".join([each.name, *each.labels.values()]): each.value for each in found}
