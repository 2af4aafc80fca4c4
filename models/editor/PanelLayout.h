#pragma once

#include <QJsonObject>
#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// Where the window's panels are, how large, and which are hidden. Their names are `files`, `layers`,
/// `entities`, `palette` and `inspector` at the sides, and `bottom` under the canvas.
class PanelLayout : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workbench has one.")
    /// From the top down.
    Q_PROPERTY(QStringList left MEMBER m_left NOTIFY leftChanged FINAL)
    Q_PROPERTY(QStringList right MEMBER m_right NOTIFY rightChanged FINAL)
    Q_PROPERTY(QStringList hidden MEMBER m_hidden NOTIFY changed FINAL)
    /// What the bottom panel shows: `problems`, `history` or `assets`.
    Q_PROPERTY(QString tab MEMBER m_tab NOTIFY changed FINAL)

public:
    PanelLayout() { restore({}); }

    /// Puts a panel on the `left` or the `right`, above another there, or without one at the end.
    Q_INVOKABLE void move(const QString& panel, const QString& side, const QString& above);
    Q_INVOKABLE void setHidden(const QString& panel, bool isHidden);
    /// The share of the window that a panel or a side was dragged to, or 0.
    Q_INVOKABLE double sizeOf(const QString& name) const { return m_sizes[name].toDouble(); }
    Q_INVOKABLE void setSize(const QString& name, double share) { m_sizes[name] = share; }
    Q_INVOKABLE void showTab(const QString& tab);

    [[nodiscard]] bool isHidden(const QString& panel) const { return m_hidden.contains(panel); }
    [[nodiscard]] const QString& tab() const { return m_tab; }
    [[nodiscard]] QJsonObject json() const;
    /// What the object lacks, or has wrong, is as it was at first.
    void restore(const QJsonObject& saved);

Q_SIGNALS:
    void leftChanged();
    void rightChanged();
    void changed();
    /// All sizes are to be read again.
    void restored();

private:
    void setSides(const QStringList& left, const QStringList& right);

    QStringList m_left;
    QStringList m_right;
    QStringList m_hidden;
    QString m_tab;
    QJsonObject m_sizes;
};

} // namespace lapidary
