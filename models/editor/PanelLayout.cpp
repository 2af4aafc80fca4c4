#include "editor/PanelLayout.h"

#include <QJsonArray>
#include <utility>

namespace lapidary {
namespace {

QStringList namesIn(const char* text)
{
    return QString::fromLatin1(text).split(u' ');
}

QStringList sorted(QStringList names)
{
    names.sort();
    return names;
}

} // namespace

void PanelLayout::setSides(const QStringList& left, const QStringList& right)
{
    if (std::exchange(m_left, left) != left)
        Q_EMIT leftChanged();
    if (std::exchange(m_right, right) != right)
        Q_EMIT rightChanged();
}

void PanelLayout::move(const QString& panel, const QString& side, const QString& above)
{
    QStringList left = m_left;
    QStringList right = m_right;
    if (panel == above || left.removeAll(panel) + right.removeAll(panel) == 0)
        return;
    QStringList& to = side == u"left" ? left : right;
    to.insert(to.contains(above) ? to.indexOf(above) : to.size(), panel);
    setSides(left, right);
}

void PanelLayout::setHidden(const QString& panel, bool isHidden)
{
    m_hidden.removeAll(panel);
    if (isHidden)
        m_hidden << panel;
    Q_EMIT changed();
}

void PanelLayout::showTab(const QString& tab)
{
    m_tab = tab;
    setHidden(QStringLiteral("bottom"), false);
}

QJsonObject PanelLayout::json() const
{
    return {{QStringLiteral("left"), QJsonArray::fromStringList(m_left)},
            {QStringLiteral("right"), QJsonArray::fromStringList(m_right)},
            {QStringLiteral("hidden"), QJsonArray::fromStringList(m_hidden)},
            {QStringLiteral("tab"), m_tab},
            {QStringLiteral("sizes"), m_sizes}};
}

void PanelLayout::restore(const QJsonObject& saved)
{
    const QStringList usualLeft = namesIn("files layers entities");
    const QStringList usualRight = namesIn("palette inspector");
    const QStringList left = saved[u"left"].toVariant().toStringList();
    const QStringList right = saved[u"right"].toVariant().toStringList();
    const bool hasAll = sorted(left + right) == sorted(usualLeft + usualRight);
    m_hidden = saved[u"hidden"].toVariant().toStringList();
    m_tab = namesIn("history assets").contains(saved[u"tab"].toString()) ? saved[u"tab"].toString()
                                                                         : QStringLiteral("problems");
    m_sizes = saved[u"sizes"].toObject();
    setSides(hasAll ? left : usualLeft, hasAll ? right : usualRight);
    Q_EMIT changed();
    Q_EMIT restored();
}

} // namespace lapidary
