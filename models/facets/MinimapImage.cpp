#include "facets/MinimapImage.h"

#include <QQuickWindow>
#include <QSGGeometryNode>
#include <QSGTextureMaterial>

namespace lapidary {
namespace {

class ChartNode : public QSGGeometryNode {
public:
    ChartNode()
    {
        shape.setDrawingMode(QSGGeometry::DrawTriangleStrip);
        look.setHorizontalWrapMode(QSGTexture::Repeat);
        look.setVerticalWrapMode(QSGTexture::Repeat);
        setGeometry(&shape);
        setMaterial(&look);
    }

    QSGGeometry shape{QSGGeometry::defaultAttributes_TexturedPoint2D(), 0};
    QSGTextureMaterial look;
    std::unique_ptr<QSGTexture> texture;
};

/// A strip of triangles that fills a square or a circle from -1 to 1.
const std::vector<Vec2>& outlineOf(bool isRound)
{
    static const std::vector<Vec2> square{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    static const std::vector circle = [] {
        constexpr int steps = 24;
        std::vector<Vec2> points;
        for (int step = 0; step <= steps; ++step) {
            const double angle = std::numbers::pi * step / steps;
            points.insert(points.end(),
                          {{std::cos(angle), -std::sin(angle)}, {std::cos(angle), std::sin(angle)}});
        }
        return points;
    }();
    return isRound ? circle : square;
}

} // namespace

MinimapImage::MinimapImage(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    for (const auto resized : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, resized, this, &MinimapImage::lookChanged);
    connect(this, &MinimapImage::lookChanged, this, [this] {
        place();
        update();
    });
}

void MinimapImage::componentComplete()
{
    QQuickItem::componentComplete();
    joinLayerOf(*this);
}

void MinimapImage::place()
{
    std::optional pose =
        layer() && isVisible() && m_zoom > 0 ? ChartPose::of(layer()->frame(), m_player) : std::nullopt;
    if (pose) {
        // By whole pixels, so that the blocks do not shimmer.
        pose = ChartPose{glm::round(pose->point * m_zoom) / m_zoom, m_turns ? pose->heading : 0};
        const double across =
            m_turns && !m_isRound ? std::hypot(width(), height()) : std::max(width(), height());
        m_isUploadDue =
            m_sheet.follow(*layer()->frame().snapshot, pose->point, across / 2 / m_zoom) || m_isUploadDue;
    }
    if (std::exchange(m_pose, pose) != pose || (pose && m_isUploadDue))
        update();
}

QSGNode* MinimapImage::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    std::unique_ptr<ChartNode> node(static_cast<ChartNode*>(old));
    if (!m_pose)
        return nullptr;
    if (std::exchange(m_isUploadDue, false) || !node) {
        node = node ? std::move(node) : std::make_unique<ChartNode>();
        const Image& picture = m_sheet.picture();
        const QImage pixels(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.width,
                            picture.height, QImage::Format_RGBA8888);
        node->texture.reset(
            window()->createTextureFromImage(pixels.convertToFormat(QImage::Format_RGBA8888_Premultiplied)));
        node->look.setTexture(node->texture.get());
        node->markDirty(QSGNode::DirtyMaterial);
    }
    const std::vector<Vec2>& outline = outlineOf(m_isRound);
    const Vec2 half = Vec2(width(), height()) / 2.0;
    const double turn = glm::radians(m_pose->heading);
    const glm::dmat2 toSheet = glm::dmat2(std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)) /
                               (m_zoom * m_sheet.side());
    const Vec2 centre = glm::fract(m_pose->point / (1.0 * m_sheet.side()));
    node->shape.allocate(static_cast<int>(outline.size()));
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const glm::vec2 at = half + outline[index] * half;
        const glm::vec2 onSheet = centre + toSheet * (outline[index] * half);
        node->shape.vertexDataAsTexturedPoint2D()[index].set(at.x, at.y, onSheet.x, onSheet.y);
    }
    node->markDirty(QSGNode::DirtyGeometry);
    return node.release();
}

} // namespace lapidary
