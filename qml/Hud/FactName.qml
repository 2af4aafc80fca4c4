import Lapidary.Theme

FactValue {
    color: Theme.mutedText
}
