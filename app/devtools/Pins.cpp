#include "devtools/Pins.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Walker.h"

#include <QPainter>

namespace lapidary {
namespace {

/// In blocks.
constexpr float panelWidth = 1.4F;
constexpr float panelWidthOnMap = 5;

/// A title, and then names and values by turns.
QStringList textsOf(const Keyframe& state, const StatePath& path)
{
    constexpr std::size_t maxLines = 12;
    std::vector entries = entriesAt(state, path);
    if (entries.empty() && path.size() > 1)
        entries.push_back({{}, path.back(), valueText(valueAt(state, path))});
    if (const std::size_t count = entries.size(); count > maxLines) {
        entries.resize(maxLines);
        entries.back() = {{}, "and " + std::to_string(count - maxLines + 1) + " more", {}};
    }
    QStringList texts{QString::fromStdString(pathLabel(state, path))};
    for (const StateEntry& entry : entries)
        texts << QString::fromStdString(entry.label) << QString::fromStdString(entry.text);
    return texts;
}

QImage panelPicture(const QStringList& texts, const QVariantMap& look)
{
    constexpr int line = 36;
    constexpr int margin = 18;
    const auto colour = [&](const char* name) { return look.value(QLatin1String(name)).value<QColor>(); };
    QImage picture(512, static_cast<int>(texts.size() + 1) / 2 * line + 2 * margin,
                   QImage::Format_RGBA8888_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen({colour("accent"), 3});
    painter.setBrush(colour("ground"));
    painter.drawRoundedRect(picture.rect().adjusted(2, 2, -2, -2), 14, 14);
    QFont font(look.value(QStringLiteral("font")).toString());
    font.setPixelSize(26);
    painter.setFont(font);
    QRect row(margin, margin, picture.width() - 2 * margin, line);
    // Returns the room that is left.
    const auto write = [&](const QString& text, const char* ink, Qt::Alignment side, int room) {
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, room);
        painter.setPen(colour(ink));
        painter.drawText(row, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
        return row.width() - margin - painter.fontMetrics().horizontalAdvance(shown);
    };
    write(texts.front(), "accent", Qt::AlignLeft, row.width());
    for (int index = 1; index < texts.size(); index += 2) {
        row.translate(0, line);
        write(texts[index + 1], "text", Qt::AlignRight,
              write(texts[index], "muted", Qt::AlignLeft, row.width() / 2));
    }
    return picture;
}

/// The place over an entity's head, unless the view is through its eyes.
std::optional<Vec3> placeOver(const Frame& frame, Entity entity)
{
    const FrozenEntities& entities = frame.snapshot.entities;
    const auto* walker = entities.find<Walker>(entity);
    const auto* body = entities.find<Body>(entity);
    const std::optional place = frame.placeOf(entity);
    const double height = walker ? walker->height : body ? body->size.y : 1.5;
    return place ? std::optional(*place + Vec3(0, height + 0.3, 0)) : std::nullopt;
}

} // namespace

Pins::Pins(DebugContext& context) : m_context(&context)
{
    makeSquare(m_square);
}

void Pins::toggle(const StatePath& path)
{
    if (m_pins.erase(path) > 0)
        return;
    if (m_pins.size() == most)
        return m_context->tell("At most " + std::to_string(most) + " things can be pinned", true);
    // A new pin goes before the eye, or over the player on a map, and beside the last one.
    const CameraPose& camera = m_context->camera;
    const bool onMap = m_context->snapshot->source->map() != nullptr;
    const auto count = static_cast<int>(m_pins.size());
    const int slot = count % 2 == 0 ? -count / 2 : (count + 1) / 2;
    const Vec3 aside =
        lookDirection(camera.yaw + 90, 0) * (1.05 * slot * (onMap ? panelWidthOnMap : panelWidth));
    m_pins[path] =
        aside + (onMap ? m_context->snapshot->player.position + lookDirection(camera.yaw, 0) * 2.0
                       : camera.eye + lookDirection(camera.yaw, camera.pitch) * 2.5 - Vec3(0, 0.2, 0));
}

void Pins::clear()
{
    m_pins.clear();
    m_panels.set({});
}

void Pins::draw(const Frame& frame, const MapViewport* sight)
{
    QList<QVariantMap> panels;
    for (const auto& [path, anchor] : m_pins) {
        if (!m_context->seen)
            break;
        Face& face = m_faces[panels.size()];
        if (const QStringList texts = textsOf(m_context->seen->state, path);
            std::exchange(face.texts, texts) != texts) {
            const QImage picture = panelPicture(texts, m_look);
            face.picture.setSize(picture.size());
            face.picture.setTextureData(
                {reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes()});
        }
        const glm::vec3 place = frame.inScene(placeOver(frame, entityOn(path)).value_or(anchor));
        panels << QVariantMap{{QStringLiteral("picture"), QVariant::fromValue(&face.picture)},
                              {QStringLiteral("height"), static_cast<double>(face.picture.size().height()) /
                                                             face.picture.size().width()},
                              {QStringLiteral("place"), QVector3D(place.x, place.y, place.z)}};
    }
    m_panels.set(std::move(panels));
    if (m_pins.empty() || !m_context->scene)
        return;
    Sprites& sprites = *m_context->scene->sprites();
    sprites.aim(frame, sight);
    m_onTop = frame.map != nullptr;
    m_across = sprites.across() * (m_onTop ? panelWidthOnMap : panelWidth);
    m_upward = sprites.upward() * (m_onTop ? panelWidthOnMap : panelWidth);
    Q_EMIT axesChanged();
}

} // namespace lapidary
