#include "theme/SkinLook.h"

#include "core/Files.h"

#include <QQmlEngine>

namespace lapidary {

void SkinLook::classBegin()
{
    m_source = ThemeSource::of(*qmlEngine(this));
    if (!m_source)
        return;
    connect(m_source, &ThemeSource::changed, this, &SkinLook::changed);
    connect(this, &SkinLook::wantedChanged, this, &SkinLook::changed);
}

const PartSkin* SkinLook::skin() const
{
    if (!m_source || m_source->options().highContrast || m_source->tokens().skins.empty())
        return nullptr;
    return skinOf(m_source->tokens().skins, m_part.toStdString());
}

PartSkin::State SkinLook::look() const
{
    return isActive() ? skin()->in(m_state.toStdString()) : PartSkin::State();
}

QUrl SkinLook::source() const
{
    return isActive() ? QUrl::fromLocalFile(QString::fromStdString(pathText(look().image))) : QUrl();
}

QVariantList SkinLook::borders() const
{
    const QMargins sides = isActive() ? skin()->borders : QMargins();
    return {sides.left(), sides.top(), sides.right(), sides.bottom()};
}

double SkinLook::pixel() const
{
    if (!isActive())
        return 1;
    const double exact = skin()->scale.value_or(m_source->tokens().artPixel) * m_source->options().scale;
    return skin()->smooth ? std::max(0.01, exact) : std::max(1.0, std::floor(exact));
}

QColor SkinLook::text() const
{
    if (!isActive())
        return Qt::transparent;
    if (m_state == u"disabled" && look().text == skin()->normal.text && !skin()->normal.text.isValid())
        return m_source->tokens().disabledText;
    return look().text.isValid() ? look().text : m_source->tokens().text;
}

} // namespace lapidary
