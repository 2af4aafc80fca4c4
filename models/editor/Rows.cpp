#include "editor/Rows.h"

namespace lapidary {

void Rows::set(QList<QVariantMap> rows)
{
    const int before = count();
    const auto after = static_cast<int>(rows.size());
    if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    }
    for (int row = 0; row < count(); ++row) {
        if (std::exchange(m_rows[row], rows[row]) != rows[row])
            Q_EMIT dataChanged(index(row), index(row));
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows = std::move(rows);
        endInsertRows();
    }
    if (after != before)
        Q_EMIT countChanged();
    const auto selected = std::ranges::find_if(
        all(), [](const QVariantMap& row) { return row.value(QStringLiteral("selected")).toBool(); });
    if (const int first = selected == all().end() ? -1 : static_cast<int>(selected - all().begin());
        std::exchange(m_firstSelected, first) != first)
        Q_EMIT firstSelectedChanged();
}

} // namespace lapidary
