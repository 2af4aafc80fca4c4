#pragma once

#include "facets/ListFacet.h"
#include "facets/game/GameVariable.h"

#include <set>

#define LAPIDARY_VARIABLE_ROWS(FIELD)                                                              \
    FIELD(QString, key, {},                                                                        \
          "A record's field `id` if it has one, which lets its row move; else its place, from 0.") \
    FIELD(QVariant, value, {}, "The list's entry.")

namespace lapidary {

class VariableRows : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the entries of the variable that its `name` parameter names.")
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged FINAL)
    LAPIDARY_LIST(VariableRows, LAPIDARY_VARIABLE_ROWS)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    VariableRows() : ListFacet(QStringLiteral("")) {}

    [[nodiscard]] QString name() const { return parameter().toString(); }
    void setName(const QString& name)
    {
        if (changeParameter(name))
            Q_EMIT nameChanged();
    }

    static Value read(const FacetInput& in, const QVariant& name) { return GameVariable::read(in, name); }

    static std::vector<Values> rowsOf(const Value& list)
    {
        std::vector<Values> rows;
        std::set<QString> keys;
        for (const Value& entry : list.list()) {
            const QString place = QString::number(rows.size());
            QString key = entry["id"].isNothing() ? place : valueToQml(entry["id"]).toString();
            while (!keys.insert(key).second)
                key += u'#' + place;
            rows.push_back({key, valueToQml(entry)});
        }
        return rows;
    }

Q_SIGNALS:
    void nameChanged();
};

} // namespace lapidary
