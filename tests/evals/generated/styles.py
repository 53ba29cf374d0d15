"""The ways in which people write a date, a range and a length."""


def ordinal(day):
    is_teen = 10 < day.day < 14
    return f"{day.day}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"


def bare(day):
    return f"the {ordinal(day)}"


def in_full(day, rng):
    return rng.choice(
        [
            f"{day:%B} {day.day}",
            f"{day.day} {day:%B}",
            f"{day:%b} {ordinal(day)}",
            f"{bare(day)} of {day:%B}",
            f"{day:%a} {day.day} {day:%b}",
            f"{day:%A}, {day:%B} {day.day}",
        ]
    )


def as_a_range(first, last, rng):
    styles = [
        f"{first:%b} {first.day} to {last:%b} {last.day}",
        f"{first.day} {first:%B} - {last.day} {last:%B}",
    ]
    in_one_month = [
        f"{first:%B} {first.day}-{last.day}",
        f"{first.day}-{last.day} {first:%b}",
        f"{bare(first)} to {bare(last)} of {first:%B}",
    ]
    return rng.choice(styles + in_one_month * (first.month == last.month))


def near_today(day, today, rng):
    is_within_a_week = 0 < abs((day - today).days) < 7
    return rng.choice([in_full(day, rng), bare(day)] + [f"{day:%A}"] * is_within_a_week)


def as_a_length(gap):
    return {1: "a day", 7: "a week", 14: "two weeks"}.get(gap.days, f"{gap.days} days")
