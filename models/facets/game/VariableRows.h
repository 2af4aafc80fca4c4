#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_VARIABLE_ROWS(FIELD)                                                                        \
    FIELD(QString, key, {},                                                                                  \
          "A record's field `id` if it has one, which lets its row move; else its place, from 0. In a map, " \
          "the entry's key.")                                                                                \
    FIELD(QVariant, value, {}, "The entry of the list or the map.")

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

    [[nodiscard]] static std::unique_ptr<FacetSlot> ownSlot();

Q_SIGNALS:
    void nameChanged();
};

} // namespace lapidary
