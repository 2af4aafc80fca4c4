#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// A list whose one role, `row`, is a map. It is never reset, so views keep their place and their focus.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workbench has them.")
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)
    /// The first row that is `selected`, or -1.
    Q_PROPERTY(int firstSelected MEMBER m_firstSelected NOTIFY firstSelectedChanged FINAL)

public:
    void set(QList<QVariantMap> rows);
    const QList<QVariantMap>& all() const { return m_rows; }
    int count() const { return static_cast<int>(m_rows.size()); }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int /*role*/) const override { return m_rows.value(index.row()); }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

Q_SIGNALS:
    void countChanged();
    void firstSelectedChanged();

private:
    QList<QVariantMap> m_rows;
    int m_firstSelected = -1;
};

} // namespace lapidary
