//! The effects that make the moving piece jump.

use super::conditions::Moment;
use super::effects::Effects;
use super::events::Occasion;
use super::routes::{Course, Spot};
use crate::variant::model::{Bearing, Jump, Point, Zone};

/// How a jump went, which decides whether the piece lands after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jumped {
    Straight,
    Bounced,
    BackToWhereItBegan,
}

impl Effects<'_> {
    pub fn jump(&mut self, jump: Jump) {
        // On its way, a piece that counts as already home has not got there yet.
        if self.piece().zone != Zone::Board && !self.trip().is_still_walking() {
            return;
        }
        match jump {
            Jump::To(points) => self.go_to(points[self.position.mover]),
            Jump::By(steps) => self.go_along(steps.into()),
            Jump::Reckoned(Bearing::Forward, amount) => self.go_along(self.work_out(amount)),
            Jump::Reckoned(Bearing::Back, amount) => self.go_along(-self.work_out(amount)),
            Jump::Reckoned(Bearing::Onward, amount) => {
                let size = self.work_out(amount).abs();
                let steps = if self.trip().is_going_backward { -size } else { size };
                self.go_along(steps);
            }
            Jump::ToOrigin => self.go_back_to_where_it_began(),
        }
    }

    fn go_to(&mut self, point: Point) {
        let course = Course::of(self.variant, self.position.mover, self.piece().kind);
        if self.may_land_on(point) {
            let route = course.and_then(|course| course.route_through(point));
            self.arrive(Spot { point, route }, Jumped::Straight);
        }
    }

    fn go_along(&mut self, steps: i64) {
        let course = Course::of(self.variant, self.position.mover, self.piece().kind);
        let (Some(course), Some(place)) = (course, self.piece().place_on_track()) else { return };
        let (aim, last) = (place as i64 + steps, course.last_place() as i64);
        let bounces = aim > last && course.bounces();
        let end = if bounces { last - (aim - last) } else { aim };
        let Some(spot) = usize::try_from(end).ok().and_then(|end| course.spot_at(end)) else { return };
        if steps != 0 && self.may_land_on(spot.point) {
            self.trip().is_going_backward = steps < 0 || bounces;
            self.arrive(spot, if bounces { Jumped::Bounced } else { Jumped::Straight });
        }
    }

    fn go_back_to_where_it_began(&mut self) {
        let (variant, me, set_out) = (self.variant, self.position.mover, self.trip().set_out.clone());
        let Some(point) = set_out.point else { return self.leave(Zone::Hand, None) };
        self.arrive(Spot { point, route: set_out.route }, Jumped::BackToWhereItBegan);
        if self.piece().kind != set_out.kind {
            self.piece().find_route_as_new_kind(variant, me);
        }
    }

    fn arrive(&mut self, spot: Spot, how: Jumped) {
        self.piece().stand_on(spot);
        let trip = self.trip();
        trip.jumped_on_the_way |= trip.is_still_walking();
        trip.last_jump = Some(how);
    }

    fn may_land_on(&mut self, point: Point) -> bool {
        let (numbers, spending) = (self.trip().numbers(), self.trip().spending);
        let landing = Occasion::landing(self.piece().kind, point);
        let position = self.position.with_pieces_in_the_air(&numbers);
        !Moment::in_a_move(self.variant, &position, spending).forbids(landing)
    }
}
