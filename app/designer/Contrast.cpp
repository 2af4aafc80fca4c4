#include "designer/Contrast.h"

#include "platform/GameLocation.h"

#include <QImage>

namespace lapidary {
namespace {

glm::dvec3 over(const QColor& colour, const glm::dvec3& under)
{
    return glm::mix(under, glm::dvec3(colour.redF(), colour.greenF(), colour.blueF()),
                    double{colour.alphaF()});
}

double luminanceOf(const glm::dvec3& colour)
{
    const glm::dvec3 linear = glm::mix(glm::pow((colour + 0.055) / 1.055, glm::dvec3(2.4)), colour / 12.92,
                                       glm::lessThanEqual(colour, glm::dvec3(0.04045)));
    return glm::dot(linear, {0.2126, 0.7152, 0.0722});
}

QColor middleOf(const std::filesystem::path& file, const QMargins& borders)
{
    const QImage picture(fromPath(file));
    const QImage mean = picture.copy(picture.rect() - borders)
                            .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                            .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    return mean.isNull() ? QColor(Qt::transparent) : mean.pixelColor(0, 0);
}

void addSkin(std::vector<Contrast>& all, const std::string& part, const PartSkin& skin,
             const ThemeTokens& theme)
{
    std::vector<std::string> states{""};
    for (const auto& entry : skin.states) {
        if (entry.first != "disabled")
            states.push_back(entry.first);
    }
    // The labels on these have the theme's colours.
    const bool holdsLabels = isAmong(part, " panel hudPanel dialog ");
    for (const std::string& state : states) {
        const PartSkin::State look = skin.in(state);
        const QColor ground = middleOf(look.image, skin.borders);
        all.push_back({"text on " + (state.empty() ? part : state + ' ' + part),
                       contrastRatio(look.text.isValid() && !holdsLabels ? look.text : theme.text, ground)});
        if (holdsLabels)
            all.push_back({"mutedText on " + part, contrastRatio(theme.mutedText, ground)});
    }
}

} // namespace

double contrastRatio(const QColor& text, const QColor& ground)
{
    double least = INFINITY;
    for (const double behind : {0.0, 1.0}) {
        const glm::dvec3 under = over(ground, glm::dvec3(behind));
        const auto [dark, light] = std::minmax({luminanceOf(under), luminanceOf(over(text, under))});
        least = std::min(least, (light + 0.05) / (dark + 0.05));
    }
    return least;
}

std::vector<Contrast> contrastsOf(const ThemeTokens& theme)
{
    std::vector<Contrast> all{{"text on backdrop", contrastRatio(theme.text, theme.backdrop)}};
    const auto addPlain = [&](const char* part, const char* subject, const QColor& text,
                              const QColor& ground) {
        if (!skinOf(theme.skins, part))
            all.push_back({subject, contrastRatio(text, ground)});
    };
    addPlain("panel", "text on surface", theme.text, theme.surface);
    addPlain("panel", "mutedText on surface", theme.mutedText, theme.surface);
    addPlain("hudPanel", "text on panel", theme.text, theme.panel);
    addPlain("button", "text on control", theme.text, theme.control);
    addPlain("button", "text on hoveredControl", theme.text, theme.hoveredControl);
    addPlain("button", "text on pressedControl", theme.text, theme.pressedControl);
    addPlain("primaryButton", "accentText on accent", theme.accentText, theme.accent);
    for (const auto& [part, skin] : theme.skins) {
        if (!isAmong(part, " slot meter meterFill switch switchHandle sliderHandle scrollBar focusRing "))
            addSkin(all, part, skin, theme);
    }
    return all;
}

} // namespace lapidary
