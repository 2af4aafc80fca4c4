#pragma once

#include "theme/ThemeTokens.h"

#include <QFont>
#include <QObject>
#include <QtQml/qqmlregistration.h>

class QJSEngine;
class QQmlEngine;

namespace lapidary {

/// The smallest touch target that WCAG 2.2 allows at level AA, in pixels.
inline constexpr int minTouchTarget = 24;

/// All that decides the theme. It outlasts any one QML engine.
class ThemeSource : public QObject {
    Q_OBJECT

public:
    struct ThemeOptions {
        double scale = 1;
        bool highContrast = false;
        bool reducedMotion = false;
        bool showsFocus = true;
        QString display = QStringLiteral("desktop");

        bool operator==(const ThemeOptions&) const = default;
    };

    /// Makes this the theme of an engine, which it must outlive. An engine without one has the shell's own
    /// tokens.
    void serve(QQmlEngine& engine);

    [[nodiscard]] const ThemeTokens& tokens() const { return m_tokens; }
    [[nodiscard]] const ThemeOptions& options() const { return m_options; }
    void setTokens(ThemeTokens tokens);
    void setOptions(const ThemeOptions& options);

    /// 1 for a window of 1280 by 720, in eighths. It is held back where the menus would no longer fit.
    [[nodiscard]] static double scaleFor(int width, int height, double wanted);
    /// The kind of display that a window is on. `hasMargins` is whether some of it is outside the safe area.
    [[nodiscard]] static QString displayFor(QSize window, bool hasMargins);
    /// The source that serves an engine, or null.
    [[nodiscard]] static const ThemeSource* of(const QQmlEngine& engine);
    /// A size at 1280 by 720, in whole pixels of the window.
    [[nodiscard]] int scaled(int pixels) const;

Q_SIGNALS:
    void changed();

private:
    ThemeTokens m_tokens;
    ThemeOptions m_options;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define LAPIDARY_COLOR_PROPERTY(name, value, contrasting) \
    Q_PROPERTY(QColor name READ name NOTIFY changed FINAL)
#define LAPIDARY_SIZE_PROPERTY(name, value) Q_PROPERTY(int name READ name NOTIFY changed FINAL)
#define LAPIDARY_TIME_PROPERTY(name, value, reduced) Q_PROPERTY(int name READ name NOTIFY changed FINAL)
#define LAPIDARY_COLOR_GETTER(name, value, contrasting)                        \
    [[nodiscard]] QColor name() const                                          \
    {                                                                          \
        return highContrast() ? QColor(contrasting) : m_source->tokens().name; \
    }
#define LAPIDARY_SIZE_GETTER(name, value)                   \
    [[nodiscard]] int name() const                          \
    {                                                       \
        return sizeOfToken(#name, m_source->tokens().name); \
    }
#define LAPIDARY_TIME_GETTER(name, value, reduced)                  \
    [[nodiscard]] int name() const                                  \
    {                                                               \
        return reducedMotion() ? reduced : m_source->tokens().name; \
    }
// NOLINTEND(bugprone-macro-parentheses)

/// The design tokens. Every colour, size and duration on a screen comes from here.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR_PROPERTY)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE_PROPERTY)
    LAPIDARY_THEME_TIMES(LAPIDARY_TIME_PROPERTY)
    Q_PROPERTY(QString fontFamily READ fontFamily NOTIFY changed FINAL)
    /// Whether any control has a picture in place of its colours.
    Q_PROPERTY(bool hasSkins READ hasSkins NOTIFY changed FINAL)
    Q_PROPERTY(bool pixelFont READ isPixelFont NOTIFY changed FINAL)
    /// The weight of bold text. A pixel font stays regular, since Qt would smear it.
    Q_PROPERTY(int bold READ bold NOTIFY changed FINAL)
    /// `desktop`, `tv`, `handheld`, `phone` or `portrait`.
    Q_PROPERTY(QString display READ display NOTIFY changed FINAL)
    Q_PROPERTY(double scale READ scale NOTIFY changed FINAL)
    Q_PROPERTY(bool highContrast READ highContrast NOTIFY changed FINAL)
    Q_PROPERTY(bool reducedMotion READ reducedMotion NOTIFY changed FINAL)
    /// False while the player points, with a mouse or a finger.
    Q_PROPERTY(bool showsFocus READ showsFocus NOTIFY changed FINAL)

public:
    [[nodiscard]] static Theme* create(QQmlEngine* engine, QJSEngine* scripts);

    LAPIDARY_THEME_COLORS(LAPIDARY_COLOR_GETTER)
    LAPIDARY_THEME_SIZES(LAPIDARY_SIZE_GETTER)
    LAPIDARY_THEME_TIMES(LAPIDARY_TIME_GETTER)
    [[nodiscard]] QString fontFamily() const { return m_source->tokens().fontFamily; }
    [[nodiscard]] bool hasSkins() const { return !m_source->tokens().skins.empty(); }
    [[nodiscard]] bool isPixelFont() const { return m_source->tokens().fontPixels > 0; }
    [[nodiscard]] int bold() const { return isPixelFont() ? QFont::Medium : QFont::Bold; }
    [[nodiscard]] QString display() const { return m_source->options().display; }
    /// The nearest size at which the font is crisp.
    Q_INVOKABLE int textSize(double pixels) const;
    [[nodiscard]] double scale() const { return m_source->options().scale; }
    [[nodiscard]] bool highContrast() const { return m_source->options().highContrast; }
    [[nodiscard]] bool reducedMotion() const { return m_source->options().reducedMotion; }
    [[nodiscard]] bool showsFocus() const { return m_source->options().showsFocus; }

Q_SIGNALS:
    void changed();

private:
    explicit Theme(const ThemeSource* source);
    [[nodiscard]] int sizeOfToken(std::string_view name, int pixels) const;

    const ThemeSource* m_source;
};

} // namespace lapidary
