from ftbl_site.accounts.downloads import Section
from ftbl_site.moderation.models import Action, Report

SECTIONS = (
    Section("reports_made", Report, "reporter", withheld=("accused",)),
    Section("reports_of_you", Report, "accused", withheld=("reporter", "note")),
    Section("moderation_of_you", Action, "person", withheld=("operator", "operator_name")),
    Section("moderation_by_you", Action, "operator", fields=("kind", "at")),
)
