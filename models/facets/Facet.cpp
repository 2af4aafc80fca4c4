#include "facets/Facet.h"

#include "facets/FacetHub.h"

#include <QPointer>

namespace lapidary {

Facet::~Facet()
{
    if (m_hub)
        m_hub->forget(*this);
}

void Facet::attach(FacetHub& hub)
{
    if (m_hub && m_hub != &hub)
        m_hub->forget(*this);
    m_hub = &hub;
    hub.subscribe(*this);
}

void Facet::attachToEngine()
{
    if (FacetHub* hub = FacetHub::of(*this))
        attach(*hub);
}

void Facet::classBegin()
{
    // This early, the values are there before any binding asks for them.
    if (!m_parameter.isValid())
        attachToEngine();
}

void Facet::componentComplete()
{
    if (!m_hub)
        attachToEngine();
}

bool Facet::changeParameter(const QVariant& parameter)
{
    return std::exchange(m_parameter, parameter) != parameter && subscribeAgain();
}

bool Facet::changePlayer(int player)
{
    return std::exchange(m_player, player) != player && subscribeAgain();
}

QString Facet::keySuffix(const QVariant& parameter, int player)
{
    if (!parameter.isValid() && player == 1)
        return {};
    return u'/' + parameter.toString() + (player == 1 ? QString() : u'@' + QString::number(player));
}

bool Facet::subscribeAgain()
{
    const QPointer guard(this);
    if (m_hub)
        m_hub->subscribe(*this);
    return !guard.isNull();
}

QString Facet::typeName(const QMetaObject& type)
{
    // A facet that declares properties in QML has a type of its own, made at run time.
    const QMetaObject* declared = &type;
    while (std::string_view(declared->className()).find("_QML") != std::string_view::npos)
        declared = declared->superClass();
    return QString::fromLatin1(declared->className()).section(u':', -1);
}

} // namespace lapidary
