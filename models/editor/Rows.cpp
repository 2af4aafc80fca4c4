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
}

} // namespace lapidary
