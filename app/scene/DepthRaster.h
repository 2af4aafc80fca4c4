#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

namespace lapidary {

/// Draws parallelograms and triangles into a rectangle of depths, in which the greatest wins.
struct DepthRaster {
    static constexpr std::uint64_t solid = ~std::uint64_t{0};

    /// A corner and the two edges from it, each as a column, a row and a depth.
    struct Shape {
        glm::vec3 corner;
        glm::vec3 first;
        glm::vec3 second;
    };
    /// 8 by 8 bits that repeat over a shape, with holes where they are clear.
    struct Stencil {
        std::uint64_t bits = solid;
        /// The bit at the corner, and how many bits long each edge is.
        glm::vec2 start{0};
        glm::vec2 size{8};
    };

    /// Takes the texels whose middles lie in the shape.
    void draw(const Shape& shape, const Stencil& stencil) const;
    void draw(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) const;

    std::span<std::uint16_t> depths;
    int width = 0;
    /// Only these texels are written, without the last.
    glm::ivec2 low{0};
    glm::ivec2 high{0};
    /// It is added to each shape, exactly.
    glm::ivec3 offset{0};
};

} // namespace lapidary
