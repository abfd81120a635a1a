//! What phrases add to a variant besides themselves: the amounts of effects, and the counters that the language keeps.

use crate::variant::model::{AmountId, CounterId, Quantity, Role};

#[derive(Debug, Clone)]
pub struct Register {
    declared_counters: usize,
    /// Of the counters that follow the declared ones.
    pub roles: Vec<Role>,
    pub amounts: Vec<Quantity>,
}

/// How much a register held at some time.
#[derive(Clone, Copy)]
pub struct Extent {
    roles: usize,
    amounts: usize,
}

fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|listed| *listed == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

impl Register {
    pub fn new(declared_counters: usize) -> Self {
        Self { declared_counters, roles: Vec::new(), amounts: Vec::new() }
    }

    pub fn counter(&mut self, role: Role) -> CounterId {
        CounterId::at(self.declared_counters + place_in(&mut self.roles, role))
    }

    pub fn counters_in_all(&self) -> usize {
        self.declared_counters + self.roles.len()
    }

    pub fn amount(&mut self, amount: Quantity) -> AmountId {
        AmountId::at(place_in(&mut self.amounts, amount))
    }

    pub fn extent(&self) -> Extent {
        Extent { roles: self.roles.len(), amounts: self.amounts.len() }
    }

    pub fn go_back_to(&mut self, extent: Extent) {
        self.roles.truncate(extent.roles);
        self.amounts.truncate(extent.amounts);
    }
}
