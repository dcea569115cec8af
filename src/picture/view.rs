//! How the board's plane lies in the picture. Lengths on the board are in hole spacings.

use nalgebra::{Matrix3, SMatrix, SVector, Vector2, Vector3};

pub type Point = Vector2<f32>;
/// A point of the lattice, on the board or beyond it, by its axial coordinates.
pub type Cell = (i32, i32);

pub const NEIGHBOURS: [Cell; 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// A phone's focal length, as a share of its picture's longer side.
const FOCAL_SHARE: f32 = 0.85;
/// Fewer points than this say nothing sure about perspective.
const POINTS_FOR_PERSPECTIVE: usize = 16;

pub fn steps_from_middle((q, r): Cell) -> i32 {
    q.abs().max(r.abs()).max((q + r).abs())
}

pub fn cells_within(steps: i32) -> impl Iterator<Item = Cell> {
    let rhombus = (-steps..=steps).flat_map(move |q| (-steps..=steps).map(move |r| (q, r)));
    rhombus.filter(move |&cell| steps_from_middle(cell) <= steps)
}

/// Where a cell is on the board.
pub fn place((q, r): Cell) -> Point {
    Point::new(q as f32 + r as f32 / 2.0, r as f32 * 3f32.sqrt() / 2.0)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    plane: Matrix3<f32>,
    /// What a unit of height adds, before the division by depth.
    upwards: Vector3<f32>,
}

impl View {
    /// The best fit to places on the board and their points in a picture of `size`, without perspective if they are few.
    pub fn fit(pairs: &[(Point, Point)], size: [f32; 2]) -> Option<Self> {
        Self::solve(pairs, size, pairs.len() >= POINTS_FOR_PERSPECTIVE)
    }

    pub fn with_perspective(pairs: &[(Point, Point)], size: [f32; 2]) -> Option<Self> {
        Self::solve(pairs, size, true)
    }

    fn solve(pairs: &[(Point, Point)], [width, height]: [f32; 2], has_perspective: bool) -> Option<Self> {
        let (middle, focal) = (Point::new(width, height) / 2.0, FOCAL_SHARE * width.max(height));
        let mut normal = SMatrix::<f64, 8, 8>::zeros();
        let mut sums = SVector::<f64, 8>::zeros();
        for (place, point) in pairs {
            let (seen, (x, y)) = (((point - middle) / focal).cast::<f64>(), (f64::from(place.x), f64::from(place.y)));
            let rows = [
                ([x, y, 1.0, 0.0, 0.0, 0.0, -x * seen.x, -y * seen.x], seen.x),
                ([0.0, 0.0, 0.0, x, y, 1.0, -x * seen.y, -y * seen.y], seen.y),
            ];
            for (row, value) in rows.map(|(row, value)| (SVector::from(row), value)) {
                normal.ger(1.0, &row, &row, 1.0);
                sums += row * value;
            }
        }
        if !has_perspective {
            normal[(6, 6)] += 1e9;
            normal[(7, 7)] += 1e9;
        }
        let h = normal.cholesky()?.solve(&sums).cast::<f32>();
        let pose = Matrix3::new(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1.0);
        let normal = pose.column(0).cross(&pose.column(1));
        let towards_camera = normal * -normal.dot(&pose.column(2)).signum() / normal.norm().sqrt();
        let lens = Matrix3::new(focal, 0.0, middle.x, 0.0, focal, middle.y, 0.0, 0.0, 1.0);
        let view = Self { plane: lens * pose, upwards: lens * towards_camera };
        view.plane.iter().chain(&view.upwards).all(|value| value.is_finite()).then_some(view)
    }

    /// The same view, with its middle at another place.
    pub fn centred_on(&self, middle: Point) -> Self {
        Self { plane: self.plane * Matrix3::new_translation(&middle), ..*self }
    }

    pub fn at(&self, place: Point) -> Point {
        self.above(place, 0.0)
    }

    pub fn above(&self, place: Point, height: f32) -> Point {
        let seen = self.plane * place.push(1.0) + self.upwards * height;
        seen.xy() / seen.z
    }

    /// What a step along each of the board's axes comes to in the picture.
    fn steps(&self, place: Point) -> nalgebra::Matrix2<f32> {
        let step = |along: Point| self.at(place + along / 2.0) - self.at(place - along / 2.0);
        nalgebra::Matrix2::from_columns(&[step(Point::x()), step(Point::y())])
    }

    /// The pixels between holes near a place.
    pub fn spacing(&self, place: Point) -> f32 {
        self.steps(place).determinant().abs().sqrt()
    }

    /// 1 from overhead, and less the more the board is foreshortened. It is negative in a mirror.
    pub fn roundness(&self, place: Point) -> f32 {
        let steps = self.steps(place);
        2.0 * steps.determinant() / steps.norm_squared()
    }

    /// How far over the board the top of something seems to lie, for each unit of its height.
    pub fn lean(&self, place: Point) -> Point {
        let shift = 2.0 * (self.above(place, 0.5) - self.at(place));
        self.steps(place).try_inverse().map_or(Point::zeros(), |inverse| inverse * shift)
    }
}
