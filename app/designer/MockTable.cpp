#include "designer/MockTable.h"

#include "facets/Scenario.h"

namespace lapidary {

FormField mockTable(std::string label, const std::vector<MockColumn>& columns, const QVariantList& rows,
                    const std::function<void(const QVariantList&)>& put)
{
    FormField table{FormField::Kind::Table, std::move(label)};
    for (const MockColumn& column : columns)
        table.choices.push_back(column.name.isEmpty() ? "value" : column.name.toStdString());
    for (const QVariant& row : rows) {
        for (const MockColumn& column : columns) {
            const QVariant cell = column.name.isEmpty() ? row : row.toMap().value(column.name);
            table.cells.push_back(column.type == u"string" ? cell.toString().toStdString()
                                                           : jsonOfVariant(cell));
        }
    }
    table.set = [columns, rows, put](const std::string& given) {
        const QString text = QString::fromStdString(given);
        const int row = text.section(u',', 0, 0).toInt();
        const int place = text.section(u',', 1, 1).toInt();
        if (row < 0 || row >= rows.size() || place >= std::ssize(columns))
            return;
        QVariantList now = rows;
        if (place < 0) {
            now.removeAt(row);
            return put(now);
        }
        const MockColumn& column = columns[static_cast<std::size_t>(place)];
        const QString typed = text.section(u',', 2);
        QVariantMap fields = now[row].toMap();
        fields[column.name] = column.type == u"string" ? QVariant(typed) : variantOfJson(typed.toStdString());
        now[row] = column.name.isEmpty() ? fields[column.name] : fields;
        put(now);
    };
    return table;
}

} // namespace lapidary
