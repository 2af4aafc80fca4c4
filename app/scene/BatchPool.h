#pragma once

#include "scene/Batch.h"

#include <QAbstractListModel>

#include <memory>

namespace lapidary {

/// The batches of a scene, as a model with the role `batch`. They are reused, so that streaming creates no
/// QML objects once the view is full.
class BatchPool : public QAbstractListModel {
public:
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

    [[nodiscard]] std::span<const std::unique_ptr<Batch>> all() const { return m_batches; }

    /// An empty batch.
    Batch* acquire(bool translucent);
    /// Null is ignored.
    void release(Batch* batch);

private:
    std::vector<std::unique_ptr<Batch>> m_batches;
    /// The unused opaque batches, and the unused translucent ones.
    std::array<std::vector<Batch*>, 2> m_free;
};

} // namespace lapidary
