from leagues.models import LedgerLine
from leagues.reports import ledgers


def ledger(*moves):
    balance, lines = 0, []
    for number, kind, amount in moves:
        balance += amount
        lines.append(LedgerLine(round_number=number, kind=kind, amount=amount, balance=balance))
    return lines


LINES = ledger((0, "opening", 300), (1, "gate", 700), (1, "wages", -400), (2, "wages", -1100))


def test_the_chart_joins_each_rounds_last_balance_and_reaches_into_debt():
    chart = ledgers.chart(LINES)
    assert [(point.x, point.title) for point in chart.points] == [
        (0, "Start: £300"),
        (50, "Match day 1: £600"),
        (100, "Match day 2: -£500"),
    ]
    assert [row.label for row in chart.rows] == ["-£500", "£0", "£500", "£1,000"]
    assert chart.points[1].y < chart.floor < chart.points[2].y == 100
    assert ledgers.chart(LINES[:1]) is None


def test_totals_leave_out_the_starting_cash():
    assert ledgers.totals(LINES) == [("Gate", 700), ("Wages", -1500)]
