#include "theme/Theme.h"

#include <QQmlEngine>

namespace lapidary {
namespace {

constexpr auto sourceProperty = "lapidaryThemeSource";

} // namespace

void ThemeSource::serve(QQmlEngine& engine)
{
    engine.setProperty(sourceProperty, QVariant::fromValue(this));
}

void ThemeSource::setTokens(ThemeTokens tokens)
{
    m_tokens = std::move(tokens);
    Q_EMIT changed();
}

void ThemeSource::setOptions(const ThemeOptions& options)
{
    if (std::exchange(m_options, options) != options)
        Q_EMIT changed();
}

double ThemeSource::scaleFor(int width, int height, double wanted)
{
    const double natural = std::min(height / 720.0, width / 600.0);
    const double largest = std::min(height / 480.0, width / 560.0);
    return std::max(0.5, std::floor(8 * std::min(natural * wanted, largest)) / 8);
}

Theme* Theme::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new Theme(engine->property(sourceProperty).value<ThemeSource*>());
}

Theme::Theme(const ThemeSource* source) : m_source(source)
{
    if (!m_source) {
        auto* own = new ThemeSource;
        own->setParent(this);
        m_source = own;
    }
    connect(m_source, &ThemeSource::changed, this, &Theme::changed);
}

int Theme::scaled(int pixels) const
{
    // Rounding down keeps pixel art, which is a multiple of a small size, from outgrowing what it lies
    // beside.
    return pixels == 0 ? 0 : std::max(1, static_cast<int>(pixels * scale() + (pixels > 2 ? 0.5 : 0)));
}

} // namespace lapidary
