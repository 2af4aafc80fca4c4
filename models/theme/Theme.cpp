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

QString ThemeSource::displayFor(QSize window, bool hasMargins)
{
    if (window.height() > window.width())
        return QStringLiteral("portrait");
    if (window.height() < 540)
        return QStringLiteral("phone");
    if (hasMargins)
        return QStringLiteral("tv");
    const bool isHandheld = window.height() <= 800 && 10 * window.width() == 16 * window.height();
    return isHandheld ? QStringLiteral("handheld") : QStringLiteral("desktop");
}

const ThemeSource* ThemeSource::of(const QQmlEngine& engine)
{
    return engine.property(sourceProperty).value<ThemeSource*>();
}

Theme* Theme::create(QQmlEngine* engine, QJSEngine* /*scripts*/)
{
    return new Theme(ThemeSource::of(*engine));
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

int Theme::textSize(double pixels) const
{
    const int step = std::max(1, m_source->tokens().fontPixels);
    // Too large a text would not fit, so halves go down.
    return step * std::max(1, static_cast<int>(pixels / step + (step > 1 ? 0.4 : 0.5)));
}

int Theme::sizeOfToken(std::string_view name, int pixels) const
{
    const int size = m_source->scaled(pixels);
    if (name.ends_with("Text"))
        return textSize(size);
    return name == "controlHeight" || name == "slotSize" ? std::max(size, std::min(pixels, minTouchTarget))
                                                         : size;
}

int ThemeSource::scaled(int pixels) const
{
    // Rounding down keeps pixel art, which is a multiple of a small size, from outgrowing what it lies
    // beside.
    return pixels == 0 ? 0 : std::max(1, static_cast<int>(pixels * m_options.scale + (pixels > 2 ? 0.5 : 0)));
}

} // namespace lapidary
