#pragma once

#include <QVariant>

#include <vector>

namespace lapidary {

/// A facet type as its declaration describes it.
struct FacetType {
    struct Field {
        QString name;
        /// As QML calls it: `int`, `real`, `bool`, `string` or `var`.
        QString type;
        QString description;
        QVariant initial;
    };

    QString name;
    QString description;
    /// Whether it is a list. The fields are then those of its rows.
    bool isList = false;
    std::vector<Field> fields;
    QStringList parameters = {};
    /// Whether it is one player's.
    bool takesPlayer = false;
};

[[nodiscard]] const std::vector<FacetType>& facetTypes();
/// The type for a slot's key, such as `HotbarSlot/3`. Throws Error if there is none.
[[nodiscard]] const FacetType& facetTypeOf(const QString& key);
/// Throws Error if there is none.
[[nodiscard]] const FacetType::Field& fieldOf(const FacetType& type, const QString& name);

} // namespace lapidary
