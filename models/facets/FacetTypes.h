#pragma once

#include <QString>

#include <vector>

namespace lapidary {

/// A facet type as its declaration describes it.
struct FacetType {
    struct Field {
        QString name;
        /// As QML calls it: `int`, `real`, `bool`, `string` or `var`.
        QString type;
        QString description;
    };

    QString name;
    QString description;
    /// If so, the fields are those of its rows.
    bool isList = false;
    std::vector<Field> fields;
};

[[nodiscard]] const std::vector<FacetType>& facetTypes();

} // namespace lapidary
