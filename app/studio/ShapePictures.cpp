#include "studio/ShapePictures.h"

#include "animation/Poses.h"
#include <QPainter>

namespace lapidary {
namespace {

struct Triangle {
    std::array<glm::vec3, 3> corners;
    /// In sRGB.
    glm::vec3 colour;
};

QImage drawTriangles(std::vector<Triangle> triangles, int side)
{
    const auto project = [](const glm::vec3& point) {
        return QPointF((point.x - point.z) * 0.866, (point.x + point.z) * 0.5 - point.y);
    };
    QPolygonF all;
    for (const Triangle& triangle : triangles)
        std::ranges::transform(triangle.corners, std::back_inserter(all), project);
    std::ranges::stable_sort(triangles, {}, [](const Triangle& one) {
        return glm::dot(one.corners[0] + one.corners[1] + one.corners[2], glm::vec3(1));
    });
    const QRectF bounds = all.boundingRect();
    const double scale = 2 * side / std::max({bounds.width(), bounds.height(), 1e-9});
    QImage picture(2 * side, 2 * side, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);
    for (const auto& [corners, colour] : triangles) {
        const glm::vec3 normal = glm::abs(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        const glm::vec3 lit = glm::clamp(
            colour * (glm::dot(normal, {0.66F, 1, 0.84F}) / std::max(1e-20F, normal.x + normal.y + normal.z)),
            0.0F, 1.0F);
        std::array<QPointF, 3> points;
        std::ranges::transform(corners, points.begin(), [&](const glm::vec3& corner) {
            return (project(corner) - bounds.center()) * scale + QPointF(side, side);
        });
        painter.setBrush(QColor::fromRgbF(lit.r, lit.g, lit.b));
        painter.drawConvexPolygon(points.data(), 3);
    }
    painter.end();
    return picture.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

glm::vec3 colourAt(const Image& image, const glm::vec2& place)
{
    const glm::ivec2 size(image.width, image.height);
    const glm::ivec2 pixel =
        glm::clamp(glm::ivec2(glm::fract(place) * glm::vec2(size)), glm::ivec2(0), size - 1);
    const Rgba& colour = image.at(pixel.x, pixel.y);
    return glm::vec3(colour[0], colour[1], colour[2]) / 255.0F;
}

glm::vec3 meanColourOf(const Image& image)
{
    const Rgba mean = image.mean();
    return glm::vec3(mean[0], mean[1], mean[2]) / 255.0F;
}

} // namespace

QImage drawModelPicture(const ModelFile& file, int side)
{
    const std::vector joints = jointMatrices(file.model, nullptr, 0);
    std::vector<Triangle> triangles;
    for (const ModelPart& part : file.model.parts) {
        for (std::size_t first = 0; first + 2 < part.indices.size(); first += 3) {
            Triangle triangle{};
            glm::vec2 middle(0);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const ModelVertex& vertex = part.vertices[part.indices[first + corner]];
                for (int joint = 0; joint < 4; ++joint)
                    triangle.corners[corner] +=
                        glm::vec3(joints[vertex.joints[joint]] * glm::vec4(vertex.position, 1)) *
                        vertex.weights[joint];
                triangle.colour +=
                    glm::pow(glm::max(glm::vec3(vertex.colour), 0.0F), glm::vec3(1 / 2.2F)) / 3.0F;
                middle += vertex.texture / 3.0F;
            }
            if (part.surface.image)
                triangle.colour *= colourAt(*file.images[*part.surface.image], middle);
            triangles.push_back(triangle);
        }
    }
    return drawTriangles(std::move(triangles), side);
}

QImage drawStructurePicture(const Structure& structure, const Game& game, int side)
{
    // Of the blocks on one line of sight, only the nearest shows.
    std::map<std::pair<int, int>, std::pair<BlockPos, BlockState>> nearest;
    structure.forEach([&](BlockPos pos, BlockState state) {
        if (auto& seen = nearest.try_emplace({pos.x - pos.y, pos.z - pos.y}, pos, state).first->second;
            pos.y > seen.first.y)
            seen = {pos, state};
    });
    std::map<int, glm::vec3> colours;
    std::vector<Triangle> triangles;
    for (const auto& entry : nearest) {
        const auto& [pos, state] = entry.second;
        const BlockType& type = game.blocks.type(state);
        const glm::vec3 corner = glm::vec3(cornerOf(pos)) + 1.0F;
        for (int axis = 0; axis < 3; ++axis) {
            const int texture = axis == 1 ? type.textures.top : type.textures.side;
            if (!colours.contains(texture))
                colours[texture] =
                    meanColourOf(game.textures[std::min<std::size_t>(texture, game.textures.size() - 1)]);
            const glm::vec3 across = glm::mat3(1)[(axis + 1) % 3];
            const glm::vec3 along = glm::mat3(1)[(axis + 2) % 3];
            triangles.push_back({{corner, corner - across, corner - along}, colours[texture]});
            triangles.push_back(
                {{corner - across - along, corner - across, corner - along}, colours[texture]});
        }
    }
    return drawTriangles(std::move(triangles), side);
}

} // namespace lapidary
