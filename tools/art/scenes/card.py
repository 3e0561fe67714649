def defense_card() -> str:
    return ""
