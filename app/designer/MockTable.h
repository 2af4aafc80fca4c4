#pragma once

#include "authoring/document/Panels.h"

#include <QVariant>

namespace lapidary {

struct MockColumn {
    /// A key of the rows, or empty where a row is one plain value.
    QString name;
    /// As QML calls it.
    QString type;
};

/// A table of made-up rows. `put` gets all of them after a cell has been typed in or a row removed.
[[nodiscard]] FormField mockTable(std::string label, const std::vector<MockColumn>& columns,
                                  const QVariantList& rows,
                                  const std::function<void(const QVariantList&)>& put);

} // namespace lapidary
