buy = Buy
    .hint = Costs { $price }
