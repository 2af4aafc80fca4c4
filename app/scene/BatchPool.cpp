#include "scene/BatchPool.h"

#include <QQmlEngine>

namespace lapidary {

int BatchPool::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_batches.size());
}

QVariant BatchPool::data(const QModelIndex& index, int role) const
{
    return index.isValid() && role == Qt::UserRole ? QVariant::fromValue(m_batches[index.row()].get())
                                                   : QVariant();
}

QHash<int, QByteArray> BatchPool::roleNames() const
{
    return {{Qt::UserRole, "batch"}};
}

Batch* BatchPool::acquire(bool translucent)
{
    std::vector<Batch*>& free = m_free[translucent ? 1 : 0];
    if (!free.empty()) {
        Batch* batch = free.back();
        free.pop_back();
        return batch;
    }
    beginInsertRows({}, rowCount({}), rowCount({}));
    Batch* batch = m_batches.emplace_back(std::make_unique<Batch>(translucent)).get();
    QQmlEngine::setObjectOwnership(batch, QQmlEngine::CppOwnership);
    endInsertRows();
    return batch;
}

void BatchPool::release(Batch* batch)
{
    if (!batch)
        return;
    batch->setParts({});
    m_free[batch->isTranslucent() ? 1 : 0].push_back(batch);
}

} // namespace lapidary
