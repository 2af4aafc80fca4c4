#include "devtools/ToolRows.h"

namespace lapidary {

void ToolRows::show(std::vector<ToolRow> rows)
{
    QList<QVariantMap> maps;
    for (const ToolRow& row : rows) {
        QStringList figures;
        for (const std::string& figure : row.figures)
            figures << QString::fromStdString(figure);
        QVariantList buttons;
        for (const ToolRow::Button& button : row.buttons) {
            buttons << QVariantMap{{QStringLiteral("icon"), QString::fromUtf8(button.icon)},
                                   {QStringLiteral("tip"), QString::fromUtf8(button.tip)},
                                   {QStringLiteral("stays"), button.stays}};
        }
        maps << QVariantMap{{QStringLiteral("text"), QString::fromStdString(row.text)},
                            {QStringLiteral("detail"), QString::fromStdString(row.detail)},
                            {QStringLiteral("lead"), QString::fromStdString(row.lead)},
                            {QStringLiteral("figures"), figures},
                            {QStringLiteral("depth"), row.depth},
                            {QStringLiteral("tone"), static_cast<int>(row.tone)},
                            {QStringLiteral("twist"), static_cast<int>(row.twist)},
                            {QStringLiteral("selected"), row.selected},
                            {QStringLiteral("dim"), row.dim},
                            {QStringLiteral("struck"), row.struck},
                            {QStringLiteral("bar"), row.bar},
                            {QStringLiteral("picks"), row.pick != nullptr},
                            {QStringLiteral("buttons"), buttons}};
    }
    m_shown = std::move(rows);
    set(std::move(maps));
}

void ToolRows::pick(int row, int button)
{
    if (row < 0 || row >= std::ssize(m_shown) || button >= std::ssize(m_shown[row].buttons))
        return;
    // Copy the callback, since it may replace the rows.
    if (const auto callback = button < 0 ? m_shown[row].pick : m_shown[row].buttons[button].press)
        callback();
    Q_EMIT picked();
}

} // namespace lapidary
